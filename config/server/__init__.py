"""The parts of the production server."""
