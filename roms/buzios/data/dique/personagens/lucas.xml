<personagem segmento="lucas" retrato="face.lucas" x="765" y="445" espelhar="sim">
  <nome><en>Lucas Dantas</en><pt>Lucas Dantas</pt><ru>Лукас Дантас</ru></nome>
  <condicoes><ou><variavel nome="step" valor="search"/><variavel nome="step" valor="warn"/></ou></condicoes>
  <observar>
    <fala>
      <en>He keeps counting heads, as if he might get a bigger number.</en>
      <pt>Conta e reconta as cabeças, para ver se dá mais.</pt>
      <ru>Всё пересчитывает головы: вдруг выйдет больше.</ru>
    </fala>
  </observar>
  <falar>
    <condicoes><variavel nome="step" valor="warn"/></condicoes>
    <iniciar_dialogo id="warning"/>
  </falar>
  <falar>
    <fala quem="lucas">
      <en>Show me one soldier, and I'll send everyone home.</en>
      <pt>Me mostre um soldado, e eu mando todo mundo para casa.</pt>
      <ru>Покажи мне хоть одного солдата, и я всех отправлю по домам.</ru>
    </fala>
  </falar>
</personagem>
