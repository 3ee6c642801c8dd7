<objeto area="544,63,126,154" parar="600,470">
  <nome><en>The Queen</en><pt>A rainha</pt><ru>Королева</ru></nome>
  <observar>
    <fala>
      <en>Queen Maria. She owns all Brazil, and she doesn't look as if it helps.</en>
      <pt>A rainha dona Maria. É dona do Brasil inteiro, e nem assim parece contente.</pt>
      <ru>Королева Мария. Ей принадлежит вся Бразилия, но радости от этого не видно.</ru>
    </fala>
  </observar>
  <falar>
    <fala>
      <en>Your Majesty, about my mother... No. She isn't listening.</en>
      <pt>Majestade, é sobre a minha mãe... Não. Não está ouvindo.</pt>
      <ru>Ваше величество, я насчёт мамы... Нет. Не слушает.</ru>
    </fala>
  </falar>
  <pegar><fala>
    <en>She wouldn't like our house.</en>
    <pt>Ela não ia gostar lá de casa.</pt>
    <ru>У нас дома ей не понравится.</ru>
  </fala></pegar>
</objeto>
