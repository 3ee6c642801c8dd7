<objeto area="188,430,138,68" parar="365,490">
  <nome><en>Rock</en><pt>Pedra</pt><ru>Камень</ru></nome>
  <observar>
    <fala>
      <en>Flat as a slate. It faces the path, and the bushes can't see it.</en>
      <pt>Lisa feito lousa. Dá para a trilha, e do mato não se vê.</pt>
      <ru>Гладкий, как грифельная доска. С тропы его видно, а из кустов — нет.</ru>
    </fala>
  </observar>
  <pegar><fala><en>It was here first.</en><pt>Ela chegou primeiro.</pt><ru>Он пришёл сюда первым.</ru></fala></pegar>
  <combinar com="lit-lantern">
    <condicoes><variavel nome="step" valor="write"/></condicoes>
    <fala>
      <en>First the word, then the light to read it by.</en>
      <pt>Primeiro a palavra, depois a luz para lerem.</pt>
      <ru>Сначала слово, а потом свет, чтобы его прочли.</ru>
    </fala>
  </combinar>
  <combinar com="lit-lantern">
    <fala>
      <en>Only a lizard. Nobody could hide here.</en>
      <pt>Só uma lagartixa. Aqui não cabe ninguém escondido.</pt>
      <ru>Только ящерица. Здесь никому не спрятаться.</ru>
    </fala>
  </combinar>
  <combinar com="chalk">
    <fala>
      <en>One word, and short. Slowly, now: r-u-n.</en>
      <pt>Uma palavra só, e curta. Devagar: fu-ja.</pt>
      <ru>Одно слово, и короткое. Ну-ка, медленно: бе-ги.</ru>
    </fala>
    <escolha repetir="sim">
      <opcao id="first">
        <texto><en>RUM</en><pt>SUJA</pt><ru>БЕРИ</ru></texto>
        <fala>
          <en>No! That would bring them faster.</en>
          <pt>Não! Suja vai ficar a pedra. Começa com F.</pt>
          <ru>Нет! Так они ещё и камень унесут. Там должна быть Г.</ru>
        </fala>
      </opcao>
      <opcao id="second">
        <texto><en>NUR</en><pt>JAFU</pt><ru>ГИБЕ</ru></texto>
        <fala>
          <en>The right letters, in the wrong order. Breathe.</en>
          <pt>As letras certas, na ordem errada. Respire.</pt>
          <ru>Буквы те, да порядок не тот. Дыши.</ru>
        </fala>
      </opcao>
      <opcao id="run" sair="sim"><texto><en>RUN</en><pt>FUJA</pt><ru>БЕГИ</ru></texto></opcao>
    </escolha>
    <remover_inventario item="lit-lantern"/>
    <som id="win"/>
    <narrar>
      <en>She leaves the lantern by the word. A man stops, reads, and whispers to those who can't. They turn back. So do the next.</en>
      <pt>Ela deixa a lanterna junto da palavra. Um homem para, lê e cochicha para os que não sabem. Eles voltam. Os seguintes também.</pt>
      <ru>Она ставит фонарь рядом со словом. Прохожий останавливается, читает и шепчет тем, кто читать не умеет. Они поворачивают назад. За ними и другие.</ru>
    </narrar>
    <narrar>
      <en>No shot is fired that night. But the informers have given names, and in the morning the arrests begin.</en>
      <pt>Ninguém dá um tiro naquela noite. Mas os delatores deram nomes, e de manhã começam as prisões.</pt>
      <ru>В ту ночь не прозвучит ни одного выстрела. Но доносчики назвали имена, и утром начинаются аресты.</ru>
    </narrar>
    <narrar>
      <en>On Monday, Luzia brings the chalk to the workshop. There is nobody to give it to.</en>
      <pt>Na segunda-feira, Luzia leva o giz à alfaiataria. Não há a quem devolver.</pt>
      <ru>В понедельник Лузия приносит мел в мастерскую. Отдать его некому.</ru>
    </narrar>
    <variavel nome="act" valor="4"/>
    <variavel nome="step" valor="sew"/>
    <mudar_cena cena="workshop" entrada="start"/>
    <iniciar_dialogo id="act-4"/>
  </combinar>
</objeto>
