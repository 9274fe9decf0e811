"""From reports to tables, files and pages."""
