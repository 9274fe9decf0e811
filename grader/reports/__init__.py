"""The answers that users ask for, as plain frozen data."""
