<objeto area="151,236,110,110" parar="290,402">
  <nome><en>Barred window</en><pt>Janela de grades</pt></nome>
  <condicoes><variavel nome="act" valor="1"/></condicoes>
  <observar>
    <fala>
      <en>The council sits upstairs and the prisoners downstairs. It saves walking.</en>
      <pt>A Câmara fica em cima e a cadeia embaixo. Assim poupam a caminhada.</pt>
    </fala>
  </observar>
  <falar><fala><en>Someone coughs, a long way in.</en><pt>Alguém tosse, lá no fundo.</pt></fala></falar>
</objeto>
