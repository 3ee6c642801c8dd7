# Above the fault, in a message box on Windows.
windows-cannot-go-on = Glasshouse cannot go on.
