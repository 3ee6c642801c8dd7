<objeto area="722,98,54,96" parar="790,385">
  <nome><en>Spools of thread</en><pt>Carretéis de linha</pt></nome>
  <observar>
    <fala><en>Thread of every colour, and all of it costs the same.</en><pt>Linha de toda cor, e todas valem o mesmo.</pt></fala>
  </observar>
  <pegar>
    <condicoes><nao><tem item="thread"/><tem item="threaded"/></nao></condicoes>
    <adicionar_inventario item="thread"/>
    <fala><en>White, to match the lining.</en><pt>Branca, para combinar com o forro.</pt></fala>
  </pegar>
  <pegar><fala><en>I have thread enough.</en><pt>Já tenho linha que chegue.</pt></fala></pegar>
  <combinar com="needle">
    <fala><en>I should take some thread down first.</en><pt>Primeiro tenho que pegar a linha.</pt></fala>
  </combinar>
</objeto>
