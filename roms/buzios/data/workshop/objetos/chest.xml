<objeto area="42,362,137,90" parar="225,450">
  <nome><en>Chest</en><pt>Baú</pt><ru>Сундук</ru></nome>
  <observar>
    <condicoes><variavel nome="step" valor="sign"/><nao><tem item="cord"/><tem item="necklace"/></nao></condicoes>
    <fala>
      <en>Buttons, scraps... and a cord I could take.</en>
      <pt>Botões, retalhos... e um cordão que dá para pegar.</pt>
      <ru>Пуговицы, лоскуты... и шнурок, который можно взять.</ru>
    </fala>
  </observar>
  <observar>
    <fala>
      <en>Buttons, cord and scraps. A tailor throws nothing away.</en>
      <pt>Botões, cordões e retalhos. Alfaiate não joga nada fora.</pt>
      <ru>Пуговицы, шнурки, лоскуты. Портной ничего не выбрасывает.</ru>
    </fala>
  </observar>
  <pegar>
    <condicoes><variavel nome="step" valor="sign"/><nao><tem item="cord"/><tem item="necklace"/></nao></condicoes>
    <adicionar_inventario item="cord"/>
    <fala>
      <en>One cord. The colonel's coat will never miss it.</en>
      <pt>Um cordão. A casaca do coronel nem vai dar falta.</pt>
      <ru>Один шнурок. Камзол полковника и не заметит.</ru>
    </fala>
  </pegar>
  <pegar><fala>
    <en>I need nothing from it now.</en>
    <pt>Não preciso de nada daí agora.</pt>
    <ru>Сейчас мне оттуда ничего не нужно.</ru>
  </fala></pegar>
</objeto>
