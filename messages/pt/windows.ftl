windows-cannot-go-on = O Glasshouse não pode continuar.
