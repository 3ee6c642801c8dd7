<objeto area="720,136,100,244" parar="855,405">
  <nome><en>Third bust</en><pt>Terceiro busto</pt><ru>Третий бюст</ru></nome>
  <observar>
    <fala>
      <en>João de Deus do Nascimento, tailor. They gave him a good coat.</en>
      <pt>João de Deus do Nascimento, alfaiate. Deram a ele uma bela casaca.</pt>
      <ru>Жуан де Деус ду Насименту, портной. Ему достался отличный камзол.</ru>
    </fala>
    <variavel nome="read-joao"/>
  </observar>
  <falar><fala>
    <en>It does fit you better.</en>
    <pt>Fica melhor no senhor, mesmo.</pt>
    <ru>На вас он и правда сидит лучше.</ru>
  </fala></falar>
  <pegar><fala>
    <en>I think he would shout.</en>
    <pt>Acho que ele ia dar um grito.</pt>
    <ru>По-моему, он раскричится.</ru>
  </fala></pegar>
</objeto>
