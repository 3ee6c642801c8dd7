<objeto area="960,136,100,244" parar="925,405">
  <nome><en>Fourth bust</en><pt>Quarto busto</pt><ru>Четвёртый бюст</ru></nome>
  <observar>
    <fala>
      <en>Manuel Faustino, tailor. The youngest. He could be my brother.</en>
      <pt>Manuel Faustino, alfaiate. O mais novo. Podia ser meu irmão.</pt>
      <ru>Мануэл Фаустину, портной. Самый младший. Он мог бы быть моим братом.</ru>
    </fala>
    <variavel nome="read-manuel"/>
  </observar>
  <falar>
    <fala>
      <en>There's a school on my street, Manuel. It's free.</en>
      <pt>Tem uma escola na minha rua, Manuel. É de graça.</pt>
      <ru>На моей улице есть школа, Мануэл. Бесплатная.</ru>
    </fala>
  </falar>
  <pegar><fala>
    <en>I'll take the name. That's lighter.</en>
    <pt>Vou levar o nome, que é mais leve.</pt>
    <ru>Возьму с собой имя. Оно полегче.</ru>
  </fala></pegar>
</objeto>
