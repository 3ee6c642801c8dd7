distant-seat-here = online
distant-seat-away = ausente
distant-seat-invited = convidado
distant-seat-stand-in = bot joga
distant-seat-resigned = desistiu

distant-minutes = { $count }m
distant-hours = { $count }h
distant-days = { $count }d

distant-a-bot-wins = UM BOT VENCEU!
distant-log-had-resigned = { $name } desistiu, então a vitória é de um bot.
distant-log-resigns = { $name } desiste.
distant-skip-all = Pular tudo
distant-no-undo = Os outros veem cada jogada na hora, então não dá para desfazer.
distant-again-about = Pede uma revanche, que começa quando todos pedirem.
distant-rematch-asked = Você pediu revanche. Ela começa quando todos pedirem.
distant-only-watching = Você está assistindo. Só quem joga pode pedir revanche.
distant-sending = Enviando a sua jogada...
distant-reconnecting = Sem contato com o servidor. Tentando de novo...
distant-waiting-for-a-guest = É a vez de alguém que ainda não abriu o link.
distant-waiting-for-an-absentee = É a vez de alguém que está ausente. Você pode sair e voltar depois.
