"""The expert's thinking. All of it runs compiled."""
