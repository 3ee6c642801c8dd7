<objeto area="820,190,86,210" parar="870,435">
  <nome><en>Old tree</en><pt>Gameleira</pt><ru>Старое дерево</ru></nome>
  <observar>
    <fala>
      <en>Someone has left food at its roots, for the orixás. I could use their help.</en>
      <pt>Deixaram comida nas raízes, para os orixás. Uma ajuda deles vinha bem.</pt>
      <ru>У корней кто-то оставил угощение для ориша. Мне бы их помощь не помешала.</ru>
    </fala>
  </observar>
  <falar><fala>
    <en>Your blessing, old one. Hide us.</en>
    <pt>A bênção, minha velha. Esconda a gente.</pt>
    <ru>Благослови, бабушка. Укрой нас.</ru>
  </fala></falar>
  <combinar com="lit-lantern">
    <fala>
      <en>Nobody behind it. Further on, then.</en>
      <pt>Ninguém atrás dela. Mais adiante, então.</pt>
      <ru>За ним никого. Значит, дальше.</ru>
    </fala>
  </combinar>
</objeto>
