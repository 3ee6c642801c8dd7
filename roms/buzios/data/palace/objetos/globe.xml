<objeto area="1026,300,94,164" parar="1000,485">
  <nome><en>Globe</en><pt>Globo</pt><ru>Глобус</ru></nome>
  <observar>
    <fala>
      <en>My thumb covers all Portugal. Brazil takes my whole hand.</en>
      <pt>Meu dedão cobre Portugal inteiro. Para o Brasil, preciso da mão toda.</pt>
      <ru>Вся Португалия прячется под одним пальцем. А на Бразилию нужна целая ладонь.</ru>
    </fala>
  </observar>
  <pegar>
    <fala quem="secretary">
      <en>Do not spin the world. It is fine as it is.</en>
      <pt>Não gire o mundo. Está muito bem como está.</pt>
      <ru>Не крути мир. Он и так хорош.</ru>
    </fala>
  </pegar>
</objeto>
