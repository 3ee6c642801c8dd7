<objeto area="151,236,110,110" parar="290,402">
  <nome><en>Barred window</en><pt>Janela de grades</pt><ru>Окно с решёткой</ru></nome>
  <condicoes><variavel nome="act" valor="1"/></condicoes>
  <observar>
    <fala>
      <en>The council sits upstairs and the prisoners downstairs. It saves walking.</en>
      <pt>A Câmara fica em cima e a cadeia embaixo. Assim poupam a caminhada.</pt>
      <ru>Наверху сидит городской совет, внизу сидят арестанты. Далеко ходить не надо.</ru>
    </fala>
  </observar>
  <falar><fala>
    <en>Someone coughs, a long way in.</en>
    <pt>Alguém tosse, lá no fundo.</pt>
    <ru>Где-то в глубине кашляют.</ru>
  </fala></falar>
</objeto>
