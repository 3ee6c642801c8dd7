<cena arte="fundo.svg">
  <nome><en>The Palace square</en><pt>A praça do Palácio</pt><ru>Дворцовая площадь</ru></nome>
  <mascara colunas="60" linhas="52">
    <livre pontos="10,388 1190,388 1190,515 10,515"/>
    <bloqueado pontos="374,452 584,452 584,484 374,484"/>
    <bloqueado pontos="1050,380 1200,380 1200,432 1050,432"/>
  </mascara>
  <escala y="388" tamanho="60"/>
  <escala y="515" tamanho="105"/>
  <cenario id="sentry-box" y="426"/>
  <cenario id="cannon" y="476"/>
  <entrada id="square" x="90" y="455"/>
  <entrada id="palace" x="930" y="400" espelhar="sim"/>
  <musica sons="watch-1 watch-2" pausa="20"/>
  <saida para="square" area="0,280,70,235" parar="40,450">
    <nome><en>To the church square</en><pt>Para a praça da igreja</pt><ru>На церковную площадь</ru></nome>
  </saida>
  <saida para="palace" area="920,234,80,122" parar="930,396">
    <nome><en>Palace door</en><pt>Porta do palácio</pt><ru>Дверь дворца</ru></nome>
    <barreira>
      <condicoes><ou><variavel nome="step" valor="door"/><variavel nome="step" valor="ink"/></ou></condicoes>
      <iniciar_dialogo id="no-entry"/>
    </barreira>
    <barreira>
      <condicoes><variavel nome="act" valor="3"/></condicoes>
      <fala>
        <en>I never want to see that room again.</en>
        <pt>Nunca mais quero ver aquela sala.</pt>
        <ru>Не хочу больше видеть эту комнату. Никогда.</ru>
      </fala>
    </barreira>
    <barreira>
      <condicoes>
        <nao><variavel nome="step" valor="inside"/><variavel nome="step" valor="proof"/><variavel nome="step" valor="hand"/><variavel nome="step" valor="petitions"/></nao>
      </condicoes>
      <fala quem="guard">
        <en>Halt! The palace is for people with shoes.</en>
        <pt>Alto lá! Palácio é para quem tem sapato.</pt>
        <ru>Стой! Дворец для тех, кто в башмаках.</ru>
      </fala>
    </barreira>
  </saida>
  <saida para="goldsmith" area="630,220,108,140" parar="672,392">
    <nome><en>Goldsmith's lane</en><pt>Beco do ourives</pt><ru>Переулок ювелира</ru></nome>
    <barreira>
      <condicoes><variavel nome="act" maximo="2"/></condicoes>
      <fala>
        <en>The goldsmith's. Shut, and I am short of gold anyway.</en>
        <pt>A casa do ourives. Está fechada, e ouro eu não tenho mesmo.</pt>
        <ru>Лавка ювелира. Закрыто, да и золота у меня негусто.</ru>
      </fala>
    </barreira>
    <barreira>
      <condicoes><nao><tem item="necklace"/></nao></condicoes>
      <narrar>
        <en>An eye appears at the door. It looks at Luzia's neck, and goes away.</en>
        <pt>Um olho aparece na porta. Espia o pescoço de Luzia e some.</pt>
        <ru>В дверной щели появляется глаз. Смотрит Лузии на шею и пропадает.</ru>
      </narrar>
    </barreira>
    <barreira>
      <narrar>
        <en>Luzia waits in the lane until dark. An eye looks at her shell, and the bolt slides back.</en>
        <pt>Luzia espera no beco até escurecer. Um olho espia o búzio, e o ferrolho corre.</pt>
        <ru>Лузия ждёт в переулке дотемна. Глаз смотрит на ракушку, и засов отодвигается.</ru>
      </narrar>
      <variavel nome="step" valor="meeting"/>
      <mudar_cena cena="goldsmith"/>
      <iniciar_dialogo id="welcome"/>
    </barreira>
  </saida>
  <enfeite id="flag" segmento="flag.0 flag.1" passo="25" x="826" y="112" escala="95"/>
  <enfeite id="bird" segmento="bird.0 bird.1" passo="30" escala="65" lugares="420,70 470,56 520,48 570,54 620,44 670,50 720,40"/>
  <enfeite id="pigeon" segmento="pigeon.0 pigeon.1" passo="40" x="760" y="480"/>
  <inicio>
    <se>
      <condicoes><variavel nome="act" valor="3"/><nao><variavel nome="pardoned"/></nao></condicoes>
      <iniciar_dialogo id="pardon"/>
    </se>
  </inicio>
</cena>
