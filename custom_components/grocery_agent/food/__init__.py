"""Pure knowledge of food: amounts, ingredient lines, the vocabulary and recipes."""
