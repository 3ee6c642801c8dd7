<item segmento="item.lantern.lit">
  <nome><en>Lit lantern</en><pt>Lanterna acesa</pt><ru>Зажжённый фонарь</ru></nome>
  <observar>
    <fala>
      <en>Mother's oil burns well. I shade it with my skirt.</en>
      <pt>O azeite de mainha queima bem. Escondo a luz com a saia.</pt>
      <ru>Мамино масло горит хорошо. Я прикрываю свет юбкой.</ru>
    </fala>
  </observar>
</item>
