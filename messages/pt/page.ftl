# A página em um navegador.

## Mostrado pelo navegador, com as letras dele

page-needs-scripts = Este jogo precisa de JavaScript, que está desligado.
page-browser-is-too-old = Este navegador é antigo demais para o jogo. Atualize-o ou tente outro.
page-did-not-load = Não foi possível carregar o jogo. Verifique a conexão e tente de novo.
page-is-not-whole = Não foi possível abrir o jogo. Este arquivo pode estar incompleto; obtenha outra cópia.
page-has-stopped = O jogo parou. Ele continuará de onde foi salvo pela última vez.
page-reload = Tentar de novo

## Para leitores de tela

page-menu = Menu
page-back = Voltar
page-previous = Anterior
page-next = Próximo
page-log = Registro
page-typing = Digite aqui

## Mostrado pelo console

page-nothing-is-kept = Nada será guardado
page-store-is-forbidden = Este navegador não deixa a página guardar jogos. Salve o seu em um arquivo.
page-store-is-full = O espaço do navegador está cheio. Salve o seu jogo em um arquivo.
page-file-is-unreadable = está danificado ou é demais para este navegador
page-file-is-too-large = uma página abre no máximo 256 MB e 8.000 arquivos de uma vez; escolha menos
page-folder-is-unreadable = nada desta pasta pode ser lido daqui; abra um zip dela
page-file-is-not-kept = O navegador não guardará o arquivo
page-artwork-is-kept = Arte guardada. Agora abra o jogo
