"""The English lexicon, read from the file that scripts/build-lexicon makes."""
