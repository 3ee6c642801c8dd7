<objeto area="770,150,190,90" parar="800,400">
  <nome><en>Fort</en><pt>Forte</pt><ru>Форт</ru></nome>
  <observar>
    <fala>
      <en>Round as a cake. Some of its cannon point at the sea, and some at us.</en>
      <pt>Redondo feito bolo. Uns canhões apontam para o mar, outros para a gente.</pt>
      <ru>Круглый, как пирог. Одни пушки смотрят на море, а другие — на нас.</ru>
    </fala>
  </observar>
</objeto>
