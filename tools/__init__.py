"""Programs that build the files which ship."""
