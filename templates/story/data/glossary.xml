<!-- The glossary in the player's notebook. Each entry appears once it has been met.
     Without this file, the notebook lists the characters and the scenes. -->
<glossary>
  <!-- A person is met when that character is in sight. A `more` is added while its conditions hold. -->
  <entry id="keeper" who="keeper">
    <name>The keeper</name>
    <text>He lights the lamp every evening.</text>
    <more>
      <conditions><variable name="lamp-lit"/></conditions>
      <text>Tonight Nina lit it for him.</text>
    </more>
  </entry>
  <!-- A place is met in that scene. -->
  <entry id="beach" scene="shore">
    <name>The beach</name>
    <text>The fishing boats land here, between the rocks.</text>
  </entry>
  <!-- A word is met when a line has its name, or one of its `terms`. -->
  <entry id="lighthouse">
    <name>Lighthouse</name>
    <text>A tower with a strong light, which guides boats at night.</text>
  </entry>
  <entry id="wick" terms="wick, a flame" portrait="candle">
    <name>Wick</name>
    <text>The string that burns in a candle or a lamp.</text>
  </entry>
</glossary>
