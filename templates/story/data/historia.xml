<!-- The story starts here, in the scene that `cena` names. Each folder beside this file is a scene, except `itens`.
     After a change, `glasshouse check` finds mistakes and `glasshouse solve` proves that the story can be finished.
     To write in one language, name only that one in `idiomas`, remove the other's lines, and remove the
     `language` option from cartridge.toml. -->
<historia formato="1" idiomas="en pt" cena="shore">
  <titulo><en>The Lighthouse</en><pt>O Farol</pt></titulo>
  <!-- The figures are the ids in figuras.svg. -->
  <heroi parado="child.stand" andando="child.walk.0 child.stand child.walk.1 child.stand" retrato="face.child">
    <nome><en>Nina</en><pt>Nina</pt></nome>
  </heroi>
  <!-- This runs once, when the story begins. -->
  <inicio>
    <narrar>
      <en>The sun is going down, and the lighthouse is still dark.</en>
      <pt>O sol está se pondo, e o farol continua apagado.</pt>
    </narrar>
    <fala><en>Dad's boat is out there!</en><pt>O barco do papai está no mar!</pt></fala>
  </inicio>
  <!-- The player sees the first goal whose conditions hold, so the latest comes first. Hints go from gentle to plain. -->
  <objetivo>
    <condicoes><variavel nome="lamp-lit"/></condicoes>
    <texto><en>Tell the keeper</en><pt>Conte ao faroleiro</pt></texto>
    <dica><en>He is waiting on the beach.</en><pt>Ele está esperando na praia.</pt></dica>
    <dica><en>Go down the stairs, and talk to the keeper.</en><pt>Desça a escada e fale com o faroleiro.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="door-open"/></condicoes>
    <texto><en>Light the lamp</en><pt>Acenda o farol</pt></texto>
    <dica>
      <en>A match is too short to reach the wick. What burns for longer?</en>
      <pt>O fósforo é curto demais para o pavio. O que queima por mais tempo?</pt>
    </dica>
    <dica>
      <en>Take the matches from the barrel upstairs, and the candle from the boat.</en>
      <pt>Pegue os fósforos no barril, lá em cima, e a vela no barco.</pt>
    </dica>
    <dica>
      <en>Combine the matches with the candle, then the candle with the lamp.</en>
      <pt>Junte os fósforos com a vela, e depois a vela com a lâmpada.</pt>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><tem item="key"/></condicoes>
    <texto><en>Open the lighthouse</en><pt>Abra o farol</pt></texto>
    <dica><en>What is a key for?</en><pt>Para que serve uma chave?</pt></dica>
    <dica><en>Combine the key with the door.</en><pt>Junte a chave com a porta.</pt></dica>
  </objetivo>
  <objetivo>
    <texto><en>Find out why the lighthouse is dark</en><pt>Descubra por que o farol está apagado</pt></texto>
    <dica><en>Someone on the beach must know.</en><pt>Alguém na praia deve saber.</pt></dica>
    <dica><en>Talk to the keeper, and offer to help.</en><pt>Fale com o faroleiro e ofereça ajuda.</pt></dica>
  </objetivo>
</historia>
