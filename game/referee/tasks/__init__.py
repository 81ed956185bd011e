"""The White Unicorn's skill tasks. Lengths run from the middle of the task's card; y is down."""
