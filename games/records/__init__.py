"""What is held on a child or a class: exporting, merging, erasing and keeping it."""
