"""The stack tester: statics, checked against simulation."""
