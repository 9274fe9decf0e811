"""The playground and its JSON API: one function from a request to a record, run in two ways."""
