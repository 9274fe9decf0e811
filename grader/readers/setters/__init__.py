"""The formats of setters' tools."""
