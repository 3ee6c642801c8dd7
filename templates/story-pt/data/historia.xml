<!-- A história começa aqui, na cena indicada em `cena`. Cada pasta ao lado deste arquivo é uma cena, menos `itens`.
     Depois de mudar algo, `glasshouse check` aponta os erros e `glasshouse solve` prova que dá para chegar ao fim. -->
<historia formato="1" idiomas="pt" cena="shore">
  <titulo>O Farol</titulo>
  <!-- As figuras são os ids de figures/lighthouse.svg. -->
  <heroi parado="child.stand" andando="child.walk.0 child.stand child.walk.1 child.stand" retrato="face.child">
    <nome>Nina</nome>
  </heroi>
  <!-- Isto acontece uma vez, quando a história começa. -->
  <inicio>
    <narrar>O sol está se pondo, e o farol continua apagado.</narrar>
    <fala>O barco do papai está no mar!</fala>
  </inicio>
  <!-- Aparece o primeiro objetivo cujas condições valem, por isso o último vem antes. As dicas vão da sutil à direta. -->
  <objetivo>
    <condicoes><variavel nome="lamp-lit"/></condicoes>
    <texto>Conte ao faroleiro</texto>
    <dica>Ele está esperando na praia.</dica>
    <dica>Desça a escada e fale com o faroleiro.</dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="door-open"/></condicoes>
    <texto>Acenda o farol</texto>
    <dica>O fósforo é curto demais para o pavio. O que queima por mais tempo?</dica>
    <dica>Pegue os fósforos no barril, lá em cima, e a vela no barco.</dica>
    <dica>Junte os fósforos com a vela, e depois a vela com a lâmpada.</dica>
  </objetivo>
  <objetivo>
    <condicoes><tem item="key"/></condicoes>
    <texto>Abra o farol</texto>
    <dica>Para que serve uma chave?</dica>
    <dica>Junte a chave com a porta.</dica>
  </objetivo>
  <objetivo>
    <texto>Descubra por que o farol está apagado</texto>
    <dica>Alguém na praia deve saber.</dica>
    <dica>Fale com o faroleiro e ofereça ajuda.</dica>
  </objetivo>
</historia>
