"""Settings, the server and the commands that run a site."""
