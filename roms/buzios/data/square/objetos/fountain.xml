<objeto area="832,330,190,160" parar="790,485">
  <nome><en>Fountain</en><pt>Chafariz</pt><ru>Фонтан</ru></nome>
  <observar>
    <fala>
      <en>Every house drinks from here. The people who carry the water own none of the houses.</en>
      <pt>Toda casa bebe daqui. Quem carrega a água não é dono de casa nenhuma.</pt>
      <ru>Отсюда пьёт каждый дом. А у тех, кто носит воду, своего дома нет.</ru>
    </fala>
  </observar>
  <pegar><fala><en>One mouthful. Cold!</en><pt>Só um gole. Gelada!</pt><ru>Один глоток. Холодная!</ru></fala></pegar>
  <combinar com="coin">
    <fala>
      <en>I have plenty of wishes and only one coin.</en>
      <pt>Desejo eu tenho muitos. Moeda, só uma.</pt>
      <ru>Желаний у меня много, а монета одна.</ru>
    </fala>
  </combinar>
  <combinar com="chalk">
    <condicoes><variavel nome="step" valor="rosa"/></condicoes>
    <iniciar_dialogo id="her-name"/>
  </combinar>
</objeto>
