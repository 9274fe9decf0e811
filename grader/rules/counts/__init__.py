"""Rules about which digits some cells hold, in any order."""
