<objeto area="820,190,86,210" parar="790,430">
  <nome><en>Old tree</en><pt>Gameleira</pt></nome>
  <observar>
    <fala>
      <en>Someone has left food at its roots, for the orixás. I could use their help.</en>
      <pt>Deixaram comida nas raízes, para os orixás. Uma ajuda deles vinha bem.</pt>
    </fala>
  </observar>
  <falar><fala><en>Your blessing, old one. Hide us.</en><pt>A bênção, minha velha. Esconda a gente.</pt></fala></falar>
  <combinar com="lit-lantern">
    <fala><en>Nobody behind it. Further on, then.</en><pt>Ninguém atrás dela. Mais adiante, então.</pt></fala>
  </combinar>
</objeto>
