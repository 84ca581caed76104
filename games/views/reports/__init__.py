"""Reports for a class, a child, a family and the school."""
