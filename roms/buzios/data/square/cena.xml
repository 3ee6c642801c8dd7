<cena arte="fundo.svg">
  <nome><en>The church square</en><pt>A praça da igreja</pt><ru>Церковная площадь</ru></nome>
  <mascara colunas="60" linhas="52">
    <livre pontos="10,432 250,352 950,352 1190,432 1190,515 10,515"/>
    <bloqueado pontos="812,436 1042,436 1042,494 812,494"/>
  </mascara>
  <escala y="352" tamanho="50"/>
  <escala y="515" tamanho="105"/>
  <cenario id="fountain" y="474"/>
  <entrada id="workshop" x="170" y="415"/>
  <entrada id="harbour" x="792" y="360" espelhar="sim"/>
  <entrada id="jail" x="1120" y="480" espelhar="sim"/>
  <musica sons="modinha-1 modinha-2 modinha-1 modinha-3" pausa="20"/>
  <saida para="workshop" area="90,264,92,124" parar="140,402">
    <nome><en>To the workshop</en><pt>Para a alfaiataria</pt><ru>В мастерскую</ru></nome>
  </saida>
  <saida para="harbour" area="765,200,73,136" parar="792,356">
    <nome><en>Down to the harbour</en><pt>Ladeira do porto</pt><ru>Вниз, в гавань</ru></nome>
  </saida>
  <saida para="jail" area="1130,380,70,140" parar="1160,480">
    <nome><en>To the Palace square</en><pt>Para a praça do Palácio</pt><ru>На Дворцовую площадь</ru></nome>
    <barreira>
      <condicoes><variavel nome="act" valor="4"/></condicoes>
      <fala>
        <en>There is nobody at that window for me now.</en>
        <pt>Não tem mais ninguém para mim naquela janela.</pt>
        <ru>У того окна меня больше никто не ждёт.</ru>
      </fala>
    </barreira>
  </saida>
  <enfeite id="splash" segmento="splash.0 splash.1" passo="20" x="927" y="326" profundidade="475" escala="80"/>
  <enfeite id="bird" segmento="bird.0 bird.1" passo="30" escala="70" lugares="190,80 230,66 270,58 310,50 350,54 390,44 420,30">
    <condicoes><variavel nome="act" maximo="3"/></condicoes>
  </enfeite>
  <enfeite id="left-bell" segmento="bell.0 bell.1" passo="50" x="472" y="140" escala="65">
    <condicoes><variavel nome="act" valor="4"/></condicoes>
  </enfeite>
  <enfeite id="right-bell" segmento="bell.1 bell.0" passo="50" x="728" y="140" escala="65">
    <condicoes><variavel nome="act" valor="4"/></condicoes>
  </enfeite>
  <enfeite id="banner" segmento="banner" x="400" y="335" profundidade="356" escala="85">
    <condicoes><variavel nome="step" valor="rosa"/></condicoes>
  </enfeite>
</cena>
