<!-- The glossary in the player's notebook. Each entry appears once it has been met.
     Without this file, the notebook lists the characters and the scenes. -->
<glossario>
  <!-- A person is met when that character is in sight. A `mais` is added while its conditions hold. -->
  <verbete id="keeper" quem="keeper">
    <nome><en>The keeper</en><pt>O faroleiro</pt></nome>
    <texto><en>He lights the lamp every evening.</en><pt>Ele acende a lâmpada todo fim de tarde.</pt></texto>
    <mais>
      <condicoes><variavel nome="lamp-lit"/></condicoes>
      <texto><en>Tonight Nina lit it for him.</en><pt>Hoje foi Nina quem acendeu.</pt></texto>
    </mais>
  </verbete>
  <!-- A place is met in that scene. -->
  <verbete id="beach" cena="shore">
    <nome><en>The beach</en><pt>A praia</pt></nome>
    <texto>
      <en>The fishing boats land here, between the rocks.</en>
      <pt>Os barcos de pesca chegam aqui, por entre as pedras.</pt>
    </texto>
  </verbete>
  <!-- A word is met when a line has its name, or one of its `termos`. -->
  <verbete id="lighthouse">
    <nome><en>Lighthouse</en><pt>Farol</pt></nome>
    <texto>
      <en>A tower with a strong light, which guides boats at night.</en>
      <pt>Torre com uma luz forte, que guia os barcos à noite.</pt>
    </texto>
  </verbete>
  <verbete id="wick" termos="wick, a flame" retrato="candle">
    <nome><en>Wick</en><pt>Pavio</pt></nome>
    <texto><en>The string that burns in a candle or a lamp.</en><pt>O cordão que queima na vela ou na lâmpada.</pt></texto>
  </verbete>
</glossario>
