windows-cannot-go-on = Glasshouse не может продолжить работу.
