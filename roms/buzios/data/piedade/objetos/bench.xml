<objeto area="26,410,180,90" parar="250,490">
  <nome><en>Bench</en><pt>Banco</pt><ru>Скамейка</ru></nome>
  <observar>
    <fala>
      <en>I have eaten ice lollies here a hundred times, and never looked up.</en>
      <pt>Já chupei picolé aqui umas cem vezes e nunca olhei para cima.</pt>
      <ru>Я сто раз ела тут мороженое и ни разу не подняла глаз.</ru>
    </fala>
  </observar>
</objeto>
