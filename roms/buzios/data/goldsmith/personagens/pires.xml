<personagem segmento="pires.0 pires.1" passo="28" retrato="face.pires" x="795" y="405" parar="910,500">
  <nome><en>Luiz Pires</en><pt>Luiz Pires</pt><ru>Луис Пирес</ru></nome>
  <animacao nome="still" segmento="pires.1"/>
  <observar>
    <condicoes><variavel nome="step" valor="lantern"/></condicoes>
    <fala>
      <en>He has stopped hammering. It is terribly quiet.</en>
      <pt>Parou de martelar. Que silêncio horrível.</pt>
      <ru>Молоточек умолк. Как страшно тихо.</ru>
    </fala>
  </observar>
  <observar>
    <fala>
      <en>The goldsmith. He keeps hammering, so the street won't hear the talk.</en>
      <pt>O ourives. Não para de martelar, para a rua não ouvir a conversa.</pt>
      <ru>Ювелир. Стучит без передышки, чтобы с улицы не слышали разговора.</ru>
    </fala>
  </observar>
  <falar>
    <condicoes><variavel nome="step" valor="meeting"/></condicoes>
    <fala quem="pires">
      <en>I have been making this one ring for three weeks. It is getting very thin.</en>
      <pt>Faz três semanas que martelo este mesmo anel. Está ficando bem fininho.</pt>
      <ru>Третью неделю кую одно и то же кольцо. Совсем тоненькое стало.</ru>
    </fala>
  </falar>
  <falar>
    <fala quem="pires">
      <en>Take my lantern, and light it at the forge. I have no oil left. We talked too many nights.</en>
      <pt>Leve a minha lanterna e acenda na forja. Azeite não tenho mais. Foram muitas noites de conversa.</pt>
      <ru>Возьми мой фонарь и зажги от горна. Только масла нет. Слишком много ночей мы проговорили.</ru>
    </fala>
  </falar>
  <combinar com="necklace">
    <fala quem="pires">
      <en>The best piece in my shop, and no gold in it.</en>
      <pt>A melhor joia desta oficina, e não leva ouro nenhum.</pt>
      <ru>Лучшее украшение в моей мастерской, и ни крупинки золота.</ru>
    </fala>
  </combinar>
  <combinar com="full-lantern"><fala quem="pires">
    <en>At the forge, quickly!</en>
    <pt>Na forja, depressa!</pt>
    <ru>К горну, скорее!</ru>
  </fala></combinar>
</personagem>
