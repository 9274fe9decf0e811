"""From a solve's log to the steps that are shown."""
