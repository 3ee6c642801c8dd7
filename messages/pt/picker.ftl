# What a page has in place of folders: a file picker, and its own copies of what has been opened.

picker-choose = Escolher um arquivo
picker-option-about = Escolha um arquivo que você fez ou ganhou, ou arraste-o para esta página.
picker-remove = Tirar
picker-remove-about = Tire da estante um cartucho que você abriu.
picker-remove-title = Tirar qual?
picker-remove-note = Os jogos salvos e o seu arquivo ficam.
