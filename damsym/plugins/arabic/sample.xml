<?xml version="1.0" encoding="UTF-8"?>
<!-- A sample: the Creed and short passages that echo it. Dates and genres are model-labelled. -->
<teiCorpus xmlns="http://www.tei-c.org/ns/1.0">
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Nicene-Constantinopolitan Creed (opening), in the Arabic of the Byzantine rite</title><author>Council of Constantinople</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <textClass><keywords><term type="genre">Creed</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="ara">
      <body>
        <p n="1">أومن بإله واحد، آب ضابط الكل، خالق السماء والأرض، كل ما يرى وما لا يرى.</p>
        <p n="2">وبرب واحد يسوع المسيح، ابن الله الوحيد، المولود من الآب قبل كل الدهور. نور من نور، إله حق من إله حق، مولود غير مخلوق، مساو للآب في الجوهر، الذي به كان كل شيء.</p>
        <p n="3">الذي من أجلنا نحن البشر ومن أجل خلاصنا نزل من السماء، وتجسد من الروح القدس ومن مريم العذراء وتأنس.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>John</title><author>Van Dyck Bible</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="1860" notAfter="1865"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="ara">
      <body>
        <p n="1.1">في البدء كان الكلمة، والكلمة كان عند الله، وكان الكلمة الله.</p>
        <p n="1.2">هذا كان في البدء عند الله.</p>
        <p n="1.3">كل شيء به كان، وبغيره لم يكن شيء مما كان.</p>
        <p n="1.4">فيه كانت الحياة، والحياة كانت نور الناس،</p>
        <p n="1.5">والنور يضيء في الظلمة، والظلمة لم تدركه.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Genesis</title><author>Van Dyck Bible</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="1860" notAfter="1865"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="ara">
      <body>
        <p n="1.1">في البدء خلق الله السماوات والأرض.</p>
        <p n="1.3">وقال الله: ليكن نور، فكان نور.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Quran</title><author>Quran</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0610" notAfter="0632"/></creation>
        <textClass><keywords><term type="genre">Scripture</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="ara">
      <body>
        <p n="2.117">بَدِيعُ السَّمَاوَاتِ وَالْأَرْضِ وَإِذَا قَضَىٰ أَمْرًا فَإِنَّمَا يَقُولُ لَهُ كُنْ فَيَكُونُ</p>
        <p n="6.1">الْحَمْدُ لِلَّهِ الَّذِي خَلَقَ السَّمَاوَاتِ وَالْأَرْضَ وَجَعَلَ الظُّلُمَاتِ وَالنُّورَ ثُمَّ الَّذِينَ كَفَرُوا بِرَبِّهِمْ يَعْدِلُونَ</p>
        <p n="24.35">اللَّهُ نُورُ السَّمَاوَاتِ وَالْأَرْضِ مَثَلُ نُورِهِ كَمِشْكَاةٍ فِيهَا مِصْبَاحٌ</p>
      </body>
    </text>
  </TEI>
</teiCorpus>
