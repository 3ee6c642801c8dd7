site-your-turn = Sua vez
site-your-turn-at = Sua vez em { $game }
site-notify = Avisar quando for minha vez
site-server-away = Sem conexão com o servidor. Tentando de novo…
