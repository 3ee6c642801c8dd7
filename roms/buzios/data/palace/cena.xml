<cena arte="fundo.svg">
  <nome><en>The governor's palace</en><pt>O palácio do governador</pt><ru>Дворец губернатора</ru></nome>
  <mascara colunas="60" linhas="52">
    <livre pontos="10,436 140,362 1060,362 1190,436 1190,515 10,515"/>
    <bloqueado pontos="466,360 818,360 818,452 466,452"/>
    <bloqueado pontos="1018,440 1122,440 1122,470 1018,470"/>
  </mascara>
  <escala y="360" tamanho="80"/>
  <escala y="515" tamanho="110"/>
  <cenario id="desk" y="444"/>
  <cenario id="globe" y="462"/>
  <entrada id="jail" x="230" y="390"/>
  <musica sons="watch-1 watch-2" pausa="20"/>
  <saida para="jail" area="153,113,130,233" parar="218,378">
    <nome><en>To the Palace square</en><pt>Para a praça do Palácio</pt><ru>На Дворцовую площадь</ru></nome>
  </saida>
  <enfeite id="ink" segmento="item.ink" x="660" y="334" profundidade="446" escala="60">
    <condicoes><nao><variavel nome="step" valor="inside"/></nao></condicoes>
  </enfeite>
</cena>
