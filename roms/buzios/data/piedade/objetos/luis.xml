<objeto area="380,140,100,240" parar="345,405">
  <nome><en>Second bust</en><pt>Segundo busto</pt><ru>Второй бюст</ru></nome>
  <observar>
    <fala>
      <en>Luís Gonzaga das Virgens, soldier. Now it's his name that is up in the square.</en>
      <pt>Luís Gonzaga das Virgens, soldado. Agora é o nome dele que está pregado na praça.</pt>
      <ru>Луис Гонзага дас Виржинс, солдат. Теперь на площади у всех на виду его имя.</ru>
    </fala>
    <variavel nome="read-luis"/>
  </observar>
  <falar><fala>
    <en>They say my handwriting is dreadful too.</en>
    <pt>Também dizem que a minha letra é medonha.</pt>
    <ru>Про мой почерк тоже говорят, что он ужасный.</ru>
  </fala></falar>
  <pegar><fala>
    <en>He has been taken away once already.</en>
    <pt>Já levaram ele uma vez.</pt>
    <ru>Один раз его уже забрали.</ru>
  </fala></pegar>
</objeto>
