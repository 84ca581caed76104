"""Copy the fonts and pictures out of their npm packages."""
