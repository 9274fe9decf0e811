"""From a photo, a screenshot or a PDF to puzzles. Only `files` imports without the extra."""
