<objeto area="632,211,84,66" parar="620,390">
  <nome><en>Scales</en><pt>Balança</pt><ru>Весы</ru></nome>
  <observar>
    <fala>
      <en>Both sides hang level. So it can be done.</en>
      <pt>Os dois lados na mesma altura. Então é possível.</pt>
      <ru>Обе чаши наравне. Значит, так бывает.</ru>
    </fala>
  </observar>
  <pegar>
    <fala quem="pires">
      <en>That is the only fair thing in Bahia. Leave it.</en>
      <pt>É a única coisa justa da Bahia. Deixe aí.</pt>
      <ru>Это единственное, что есть справедливого в Баии. Не трогай.</ru>
    </fala>
  </pegar>
  <combinar com="necklace">
    <fala>
      <en>It weighs almost nothing. The scales are wrong.</en>
      <pt>Não pesa quase nada. A balança está errada.</pt>
      <ru>Почти ничего не весит. Весы врут.</ru>
    </fala>
  </combinar>
</objeto>
