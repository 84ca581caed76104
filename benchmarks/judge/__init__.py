"""Measures the judge against words that people gave, beside hunspell and aspell."""
