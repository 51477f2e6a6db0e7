"""Judges a few invented posts in English and Korean. It fails if a verdict is wrong."""

import pandas as pd
import sentiloom

df = pd.DataFrame(
    {
        "airline": ["Elm Air", "Oak Air", "Elm Air", "Oak Air"],
        "text": [
            "A wonderful crew",
            "They lost my bag, awful",
            "정말 최고예요",
            "서비스가 최악이에요",
        ],
    }
)
study = sentiloom.analyze(df, text="text", target="airline")
print(study.posts)
print(study.classify(["Two hours on hold again, terrible"]))
study.save("airlines.sentiloom")

reopened = sentiloom.analyze("airlines.sentiloom")
assert list(reopened.posts["label"]) == ["positive", "negative"] * 2
