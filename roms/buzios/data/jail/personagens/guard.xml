<personagem segmento="guard" retrato="face.guard" x="1010" y="440" espelhar="sim">
  <nome><en>Guard</en><pt>Guarda</pt><ru>Стражник</ru></nome>
  <observar>
    <fala>
      <en>His belt has three new holes, all on the thin side.</en>
      <pt>O cinto dele tem três furos novos, todos para apertar.</pt>
      <ru>В ремне у него три новые дырки, и все чтобы затянуть потуже.</ru>
    </fala>
  </observar>
  <falar>
    <condicoes><ou><variavel nome="step" valor="visit"/><variavel nome="step" valor="sweet"/></ou></condicoes>
    <iniciar_dialogo id="no-visits"/>
  </falar>
  <falar>
    <condicoes><ou><variavel nome="step" valor="door"/><variavel nome="step" valor="ink"/></ou></condicoes>
    <iniciar_dialogo id="no-entry"/>
  </falar>
  <falar>
    <condicoes><ou><variavel nome="step" valor="window"/><variavel nome="step" valor="letter"/></ou></condicoes>
    <fala quem="guard">
      <en>Mmf. I see nobody. I am watching that pigeon.</en>
      <pt>Hunf. Não estou vendo ninguém. Estou vigiando aquele pombo.</pt>
      <ru>М-м-м. Никого не вижу. Я слежу вон за тем голубем.</ru>
    </fala>
  </falar>
  <falar>
    <condicoes><variavel nome="act" valor="3"/></condicoes>
    <fala quem="guard">
      <en>Gonzaga shared his flour with me once. Now I guard him. Go home, girl.</en>
      <pt>Gonzaga já dividiu a farinha dele comigo. Agora eu vigio ele. Vá para casa, menina.</pt>
      <ru>Гонзага когда-то делился со мной мукой. А теперь я его стерегу. Иди домой, девочка.</ru>
    </fala>
  </falar>
  <falar>
    <condicoes><variavel nome="act" valor="2"/></condicoes>
    <fala quem="guard"><en>In you go. Wipe your feet.</en><pt>Pode entrar. Limpe os pés.</pt><ru>Проходи. Ноги вытри.</ru></fala>
  </falar>
  <falar>
    <fala quem="guard">
      <en>Move along. That paper... did it really say better pay? No, don't tell me.</en>
      <pt>Circulando. Aquele papel... falava mesmo em aumentar o soldo? Não, não me conte.</pt>
      <ru>Не задерживайся. А в том листке... правда было про жалованье? Нет, не говори.</ru>
    </fala>
  </falar>
  <combinar com="sweet">
    <remover_inventario item="sweet"/>
    <variavel nome="step" valor="window"/>
    <fala quem="guard">
      <en>Is that a bribe? It's coconut. I can't be expected to fight coconut.</en>
      <pt>Isso é suborno? É de coco. Contra coco não há quem lute.</pt>
      <ru>Это что, взятка? Кокосовая. Против кокоса я бессилен.</ru>
    </fala>
    <fala quem="guard">
      <en>I shall now watch that pigeon for some time.</en>
      <pt>Agora vou vigiar aquele pombo por um bom tempo.</pt>
      <ru>Теперь я некоторое время буду следить вон за тем голубем.</ru>
    </fala>
  </combinar>
  <combinar com="ink">
    <condicoes><ou><variavel nome="step" valor="door"/><variavel nome="step" valor="ink"/></ou></condicoes>
    <iniciar_dialogo id="delivery"/>
  </combinar>
  <combinar com="letter">
    <condicoes><ou><variavel nome="step" valor="door"/><variavel nome="step" valor="ink"/></ou></condicoes>
    <iniciar_dialogo id="no-entry"/>
  </combinar>
  <combinar com="shell"><fala><en>Not to him!</en><pt>Para ele, não!</pt><ru>Только не ему!</ru></fala></combinar>
  <combinar com="necklace">
    <narrar>
      <en>The guard sees the shell. Then he looks very hard at the pigeon.</en>
      <pt>O guarda vê o búzio. Depois olha com toda a força para o pombo.</pt>
      <ru>Стражник видит ракушку. И очень внимательно смотрит на голубя.</ru>
    </narrar>
  </combinar>
  <combinar><fala quem="guard">
    <en>Can it be eaten? Then move along.</en>
    <pt>É de comer? Então circulando.</pt>
    <ru>Это едят? Нет? Тогда не задерживайся.</ru>
  </fala></combinar>
  <dialogo id="no-visits">
    <fala quem="guard">
      <en>No talking to the prisoners!</en>
      <pt>Proibido falar com os presos!</pt>
      <ru>С арестантами не разговаривать!</ru>
    </fala>
    <narrar>
      <en>Something growls. It is the guard's stomach.</en>
      <pt>Alguma coisa ronca. É a barriga do guarda.</pt>
      <ru>Кто-то рычит. Это у стражника в животе.</ru>
    </narrar>
    <fala quem="guard">
      <en>Ignore it. Three months without pay, and it thinks it's a sergeant.</en>
      <pt>Não ligue. Três meses sem soldo, e ela acha que virou sargento.</pt>
      <ru>Не обращай внимания. Три месяца без жалованья, вот он и возомнил себя сержантом.</ru>
    </fala>
    <variavel nome="step" valor="sweet"/>
  </dialogo>
  <dialogo id="no-entry">
    <fala quem="guard">
      <en>Deliveries only. And the secretary wants nothing but ink. He has used it all up on suspects.</en>
      <pt>Só entra entrega. E o secretário só quer saber de tinta. Gastou toda com a lista de suspeitos.</pt>
      <ru>Пускаем только посыльных. А секретарю нужны одни чернила. Все извёл на подозреваемых.</ru>
    </fala>
    <variavel nome="step" valor="ink"/>
    <se>
      <condicoes><tem item="ink"/></condicoes>
      <fala>
        <en>Ink? I have some in my bag.</en>
        <pt>Tinta? Isso eu tenho na bolsa.</pt>
        <ru>Чернила? Они у меня в сумке.</ru>
      </fala>
    </se>
  </dialogo>
  <dialogo id="delivery">
    <fala>
      <en>Ink for the secretary. He's waiting, and he's cross.</en>
      <pt>Tinta para o secretário. Ele está esperando, e está bravo.</pt>
      <ru>Чернила для секретаря. Он ждёт и сердится.</ru>
    </fala>
    <fala quem="guard">
      <en>He's always cross. In you go!</en>
      <pt>Bravo ele está sempre. Pode entrar!</pt>
      <ru>Он всегда сердится. Проходи!</ru>
    </fala>
    <variavel nome="step" valor="inside"/>
  </dialogo>
</personagem>
